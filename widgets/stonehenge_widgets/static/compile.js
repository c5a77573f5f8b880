/* Written from widgets/web by `make bundles`. */
import{readFileSync as i,writeFileSync as r}from"node:fs";import{resolve as o}from"node:path";
var{loadPyodide:t}=await import(new URL("pyodide.mjs",import.meta.url)),a={info:{
abi_version:"2026_0"},packages:{}},s={lockFileContents:a,env:{PYTHONHASHSEED:"1"}},
p=`
import stonehenge_nb, stonehenge_widgets.site.host
from stonehenge_widgets.screens import example, home, learn, play, rules, setup
for game in stonehenge_nb.GAMES:
    stonehenge_nb.drawing.picture(stonehenge_nb.start(game).view(None))
`;try{if(process.argv[2]==="compile"){let e=await t({...s,stdLibURL:o("core.zip")});
e.mountNodeFS("/building",o(".")),e.runPython(`${i("compiling.py","utf8")}
main()`)}else{let e=o("core.out"),n=await t({...s,stdLibURL:e,_makeSnapshot:!0});
n.runPython(p),r("snapshot.out",n.makeMemorySnapshot())}}catch(e){console.error(
e.message),process.exit(1)}
