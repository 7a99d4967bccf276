from tests.table.conftest import db, table, tabs

__all__ = ["db", "table", "tabs"]
