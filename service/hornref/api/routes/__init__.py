"""The table of JSON routes. Each module here contributes its `ROUTES`."""

from hornref.api.routes import play, service

ROUTES = (
    *play.ROUTES,
    *service.ROUTES,
)
