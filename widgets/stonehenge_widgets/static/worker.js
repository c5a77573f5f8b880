/* Written from widgets/web by `make bundles`. */
async function d(e,t="force-cache",o=()=>{}){let s=await fetch(e,{cache:t});if(!s.
ok)throw new TypeError(`A download failed (${s.status}).`);if(s.headers.has("Unp\
acked"))return s;let c=new TransformStream({transform:(a,n)=>(o(a.length),n.enqueue(
a))}),i=s.body.pipeThrough(c).pipeThrough(new DecompressionStream("gzip"));return new Response(
i,{headers:{"Content-Type":"application/wasm"}})}var p=(e,t)=>t&&!e.startsWith("\
data:")?`${e}?${Date.now()}`:e;var S="https://parts.invalid/",T=65536;function h(e,t=!1){console.error(e),postMessage(
{failure:t?"download":"python"})}function k({parts:e,sizes:t,tries:o}){let s=t.wasm+
t.core+1,c=0,i=n=>postMessage({share:(c+=n)/s}),a=n=>d(e[n],o?"no-cache":void 0,
i);return Promise.all([import(p(e.loader,o)),import(p(e.runtime,o)),WebAssembly.
compileStreaming(a("wasm")),a("core").then(n=>n.blob()),e.snapshot&&a("snapshot").
then(n=>n.arrayBuffer())])}async function E(e){let t=await k(e).catch(r=>(h(r,!(r instanceof
WebAssembly.CompileError||r instanceof ReferenceError)),new Promise(()=>{}))),[{
loadPyodide:o},s,c,i,a]=t;postMessage({share:1});let n=a?.byteLength??0;WebAssembly.
instantiateStreaming=async(r,A)=>{let l=await WebAssembly.instantiate(c,A).catch(
h),{memory:f}=l.exports,u=n-f.buffer.byteLength;return u>0&&f.grow(Math.ceil(u/T)),
{instance:l,module:c}},self.fetch=async()=>new Response(i);let g=await o({indexURL:S,
createPyodideModule:s.default,lockFileContents:{info:{abi_version:"2026_0"},packages:{}},
_loadSnapshot:a}),b=r=>postMessage({frame:r}),M=r=>R(e.parts[r]);return g.pyimport(
"stonehenge_widgets.site.host").start(b,M,JSON.stringify(e.late))}var m=new Set;
function R(e){let t=new XMLHttpRequest;postMessage({isFetching:!0});try{return t.
open("GET",p(e,m.has(e)),!1),m.add(e),t.responseType="arraybuffer",t.send(),new Uint8Array(
t.response)}catch{return new Uint8Array}finally{setTimeout(()=>postMessage({isFetching:!1}))}}
var y;async function P({settings:e,message:t,file:o}){e&&(y=await E(e)),t?await y(
JSON.stringify(t),o&&new Uint8Array(o)):postMessage({isReady:!0})}var w=Promise.
resolve();onmessage=({data:e})=>w=w.then(()=>P(e)).catch(h);
