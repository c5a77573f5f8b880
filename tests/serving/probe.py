"""A notebook to serve in place of the app, whose widget reports on its own kernel."""

import nbformat

_SOURCE = """
import os, sys
import anywidget, ipywidgets

class Probe(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.className = 'sh-page'; el.dataset.ready = ''; } }"

def answer(probe, content, buffers):
    if content.startswith("fail"):
        print("printed for the teacher")
        raise RuntimeError(content)
    probe.send({
        "python": sys.executable,
        "environment": {key: value for key, value in os.environ.items() if "STONEHENGE" in key},
        "loaded": [name for name in ("scipy", "matplotlib") if name in sys.modules],
        "widgets": len(ipywidgets.widgets.widget._instances),
    })

probe = Probe()
probe.on_msg(answer)
probe
"""


def write_notebook(path, source=_SOURCE):
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), path)
    return path
