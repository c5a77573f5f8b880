/* Written from widgets/web by `make bundles`. */
import{readFileSync as t,writeFileSync as i}from"node:fs";import{resolve as s}from"node:path";
var{loadPyodide:r}=await import(new URL("pyodide.mjs",import.meta.url)),a={info:{
abi_version:"2026_0"},packages:{}},m={lockFileContents:a,env:{PYTHONHASHSEED:"1",
PYTHONNODEBUGRANGES:"1"}},p=`
import encodings.cp437, encodings.ascii, encodings.utf_8_sig, sys
import stonehenge_nb as sh, stonehenge_widgets.site.host
from stonehenge_widgets.screens import box, example, home, learn, play, rules, s\
etup
from stonehenge_widgets.screens.home import progress, saved
from stonehenge_nb.learning.walkthroughs import has_walkthrough, steps_of
for name in sh.GAMES:
    state = sh.Match(name, seed=1).state
    sh.drawing.picture(state.view(None))
    sh.drawing.cover_of(name)
    sh.bot(name)
    has_walkthrough(name) and steps_of(name)
`;try{let e=process.argv[2]==="compile",n=s(e?"core.zip":"core.out"),o=await r({
...m,stdLibURL:n,_makeSnapshot:!e});o.runPython(p),e?(o.mountNodeFS("/building",
s(".")),o.runPython(`early = {*sys.modules}
${t("compiling.py","utf8")}
main(early)`)):i("snapshot.out",o.makeMemorySnapshot())}catch(e){console.error(e.
message),process.exit(1)}
