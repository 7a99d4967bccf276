"""The table of JSON routes. Each module here contributes its `ROUTES`."""

from hornref.api.routes import advice, batch, bots, director, play, replay, service, tournaments

ROUTES = (
    *play.ROUTES,
    *batch.ROUTES,
    *replay.ROUTES,
    *director.ROUTES,
    *tournaments.ROUTES,
    *bots.ROUTES,
    *advice.ROUTES,
    *service.ROUTES,
)
