"""How a table is set up. The flags of `hornref table` end up here."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    host: str = "127.0.0.1"
    port: int = 8080
    db: Path = Path("hornref-table.db")
    referee: str | None = None
    api_key: str | None = field(default=None, repr=False)
    trusted_proxies: int = 0
    keep_days: float = 30
    games_per_hour: int = 60
    patience: float = 60
    public_url: str | None = None
    push_services: tuple[str, ...] = ()
