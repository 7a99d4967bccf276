"""The HTTP routes behind the page, and what guards them."""
