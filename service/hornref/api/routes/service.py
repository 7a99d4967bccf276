"""Routes about the service itself."""

from hornref.api.route import Route
from hornref.wire.fields import Nested, String
from hornref.wire.schemas import ResponseSchema


class Health(ResponseSchema):
    """The service is up."""

    status = String("Always ok.")


ROUTES = (
    Route(
        path="/healthz",
        operation_id="health",
        tag="Service",
        summary="Check that the service is up",
        description="The service depends on nothing else, so this serves for both kinds of probe.",
        answer=lambda: {"status": "ok"},
        response=Nested(Health),
        needs_key=False,
    ),
)
