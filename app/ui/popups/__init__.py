"""Menus and dialogs. While one is open, it alone takes input."""
