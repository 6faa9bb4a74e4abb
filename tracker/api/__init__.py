"""The REST API: a module per noun, each with its own routes."""
