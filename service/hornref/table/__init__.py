"""The browser table: a host like any other, with its own app and store."""
