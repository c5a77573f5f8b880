"""Running the notebooks for people: the app's own server, JupyterLab, Binder and JupyterHub."""
