/* Written from widgets/web by `make bundles`. */
import{readFileSync as i,writeFileSync as t}from"node:fs";import{resolve as n}from"node:path";
var{loadPyodide:r}=await import(new URL("pyodide.mjs",import.meta.url)),a={info:{
abi_version:"2026_0"},packages:{}},p={lockFileContents:a,env:{PYTHONHASHSEED:"1",
PYTHONNODEBUGRANGES:"1"}},m=`
import contextlib, difflib, encodings.cp437, encodings.utf_8_sig, importlib, pkg\
util, sys
import stonehenge_nb as sh, stonehenge_widgets.site.host
from stonehenge_nb import games, learning
from stonehenge_widgets import puzzles, screens
for package in (games, learning, puzzles, screens):
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")\
:
        with contextlib.suppress(ImportError):  # it needs NumPy
            importlib.import_module(found.name)
for name in sh.GAMES:
    sh.drawing.picture(sh.Match(name, seed=1).state.view(None))
`;try{let e=process.argv[2]==="compile",s=n(e?"core.zip":"core.out"),o=await r({
...p,stdLibURL:s,_makeSnapshot:!e});o.runPython(m),e?(o.mountNodeFS("/building",
n(".")),o.runPython(`early = {*sys.modules}
${i("compiling.py","utf8")}
main(early)`)):t("snapshot.out",o.makeMemorySnapshot())}catch(e){console.error(e.
message),process.exit(1)}
