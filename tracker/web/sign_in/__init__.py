"""Signing up and in: django-allauth, in the site’s own words."""
