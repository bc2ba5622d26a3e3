"""Serves the page on which a user chooses each generation's parents."""

from __future__ import annotations

from collections.abc import Callable

from aiohttp import web

from ...avatars import Avatar
from ...errors import MienError, quoted
from ...profiles import Profile
from ...say import viewer
from ...validation import as_object
from ...web.bundle import ADDONS
from ...web.document import document
from ...web.guard import Allowance, add_headers, guard
from ...web.handling import read_json
from .population import Population, whole

MOST_SHOWN = 12
"""Browsers give a page only 16 WebGL canvases."""


def application(population: Population, avatar: Avatar, save: Callable[[Profile], str], port: int) -> web.Application:
    """`save` keeps a winner, and says where."""
    whole("the size", len(population.members), 3, MOST_SHOWN)
    data = {"rigMap": avatar.rig_map, "viewer": viewer(avatar), "size": len(population.members)}
    html = document("evolve", "Mien evolution", data, ADDONS, reach="'self'")

    def member(place: object) -> Profile:
        return population.members[whole("the member", place, 0, len(population.members) - 1)].profile()

    async def current(request: web.Request, key: str) -> object:
        fields = as_object(await read_json(request), ("generation", key))
        if fields.get("generation") != population.generation:
            raise MienError("another page has bred this generation already; load this one again")
        return fields.get(key)

    async def page(_: web.Request) -> web.Response:
        return web.Response(body=html, content_type="text/html", charset="utf-8")

    async def generation(_: web.Request) -> web.Response:
        members = [genome.profile().commands for genome in population.members]
        return web.json_response({"generation": population.generation, "members": members})

    async def model(request: web.Request) -> web.Response:
        shaped = avatar.shaped(member(int(request.match_info["place"])).proportions)
        return web.Response(body=shaped.glb, content_type="model/gltf-binary")

    async def breed(request: web.Request) -> web.Response:
        if not isinstance(parents := await current(request, "parents"), list):
            raise MienError(f"expected a list of parents, not {quoted(parents)}")
        population.breed(parents)
        return await generation(request)

    async def keep(request: web.Request) -> web.Response:
        return web.Response(text=save(member(await current(request, "winner"))))

    app = web.Application(middlewares=[guard(port, Allowance())])
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [web.get("/", page), web.get("/generation", generation), web.get("/models/{place:[0-9]{1,2}}", model)]
    )
    app.add_routes([web.post("/breed", breed), web.post("/save", keep)])
    return app
