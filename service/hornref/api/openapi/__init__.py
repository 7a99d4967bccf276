"""Writes openapi.yaml from the routes and the schemas that serve them."""

from hornref.api.openapi.document import document_text

__all__ = ["document_text"]
