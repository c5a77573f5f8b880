"""An example JupyterHub for a school: each pupil signs in and lands on the app.

Install stonehenge-nb, jupyterhub and configurable-http-proxy on the server, then:

    jupyterhub -f jupyterhub_config.py
"""

c = get_config()  # noqa: F821

# Who may sign in, with their account and password on this machine. Put a web server with HTTPS
# in front, since passwords cross the network.
c.Authenticator.allowed_users = {"teacher", "pupil1", "pupil2"}
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Each pupil has a copy of the notebooks in this folder of their home. It is brought up to date
# whenever their server starts, and a notebook that they have edited is left alone.
FOLDER = "stonehenge"
c.Spawner.cmd = [
    "sh",
    "-c",
    f'stonehenge notebooks {FOLDER} && exec jupyterhub-singleuser "$@"',
    "-",
]
c.Spawner.default_url = f"/voila/render/{FOLDER}/index.ipynb"
c.Spawner.environment = {"STONEHENGE_LAB_PATH": FOLDER}
c.Spawner.args = [
    "--VoilaConfiguration.template=stonehenge",
    # The kernel of a tab that vanished without a goodbye ends after half an hour.
    "--MappingKernelManager.cull_idle_timeout=1800",
    "--LabApp.news_url=None",
]

# A whole class signs in at once.
c.Spawner.http_timeout = 180
