"""The installed app on loopback, opening on a model if it is given one."""

from lsi_core.publishing import app
from lsi_core.publishing.server import SiteServer
from lsi_core.space.space import Space
from lsi_core.storage.model_file import to_bytes


def app_server(port: int, space: Space | None = None, name: str = "Model") -> SiteServer:
    """Nothing is cached for offline use, since the port may serve another model tomorrow."""
    folder = app.app_folder()
    page = (folder / app.PAGE).read_bytes()
    held = {app.SERVICE_WORKER: app.NO_CACHE_WORKER}
    if space is not None:
        model = to_bytes(space)
        path = app.model_path(model)
        project = {"name": name, "path": path}
        page = app.with_description(page, {**(app.description(page) or {}), "project": project})
        held[path] = model
    return SiteServer(folder, port, held={**held, app.PAGE: page})
