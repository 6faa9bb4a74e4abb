"""The pages: a module per noun, each with its own routes."""
