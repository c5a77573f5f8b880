"""Binder starts its own Jupyter server, so this does there what `stonehenge serve` does."""

import os

c = get_config()  # noqa: F821

c.ServerApp.default_url = c.LabApp.default_url = "/voila/render/notebooks/index.ipynb"
c.VoilaConfiguration.template = "stonehenge"

# Lets anybody with this launch's address use the app at join/, and nothing else.
c.ServerApp.jpserver_extensions.update({"stonehenge_widgets.guests": True})

# Tells the app where its live cells are, so that it can link to them in Lab.
os.environ["STONEHENGE_LAB_PATH"] = "notebooks"
