"""The pages for people: the interactive docs, the OpenAPI document and the problem types.

Their links are relative, since a proxy may serve them under a prefix of which we are not told.
"""

from importlib.resources import files

from flask import (
    Blueprint,
    Response,
    abort,
    redirect,
    render_template,
    request,
    send_from_directory,
)
from werkzeug.wrappers import Response as BaseResponse

from hornref.api.files import revalidate_by_etag_alone
from hornref.api.routes import ROUTES
from hornref.games import FAMILIES
from hornref.wire.problems import ILLEGAL_ACTION, PROBLEM_TYPES

pages = Blueprint(
    "pages",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/docs/static",
)
pages.before_request(revalidate_by_etag_alone)

# Swagger UI sets inline styles and draws its icons from data: addresses.
_CONTENT_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
# An action that breaks several rules gets the first of these. Other codes come after them.
_ORDER_OF_CHECKING = (
    "unknown_player",
    "game_over",
    "wrong_step",
    "wrong_phase",
    "already_chosen",
    "not_awaited",
    "card_not_in_hand",
)


@pages.get("/")
def home() -> BaseResponse:
    return redirect("docs")


@pages.get("/docs", strict_slashes=False)
def docs() -> str:
    return render_template("docs.html", base="../docs" if request.path.endswith("/") else "docs")


@pages.get("/docs/swagger/<name>")
def swagger_asset(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)


@pages.get("/openapi.yaml")
def openapi() -> Response:
    # Imported here, so that a worker that is never asked does not pay for apispec.
    from hornref.api.openapi import document_text

    return Response(document_text(), content_type="application/yaml; charset=utf-8")


@pages.get("/problems/<slug>")
def problem_type(slug: str) -> str:
    kind = PROBLEM_TYPES.get(slug) or abort(404)
    codes = dict(kind.codes)
    for own_codes in [family.codes for family in FAMILIES] + [route.codes for route in ROUTES]:
        codes.update(own_codes.get(slug, {}))
    is_ordered = kind is ILLEGAL_ACTION
    if is_ordered:
        codes = {code: codes[code] for code in _ORDER_OF_CHECKING} | codes
    return render_template("problem.html", kind=kind, codes=codes, is_ordered=is_ordered)


@pages.after_request
def load_nothing_from_elsewhere(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _CONTENT_POLICY
    return response
