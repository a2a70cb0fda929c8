"""A few immediate-mode controls on the painter."""
