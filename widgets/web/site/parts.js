// A site's parts are at addresses: beside the page, or data: addresses inside the single file.

/** A part, unpacked as it arrives. `counted` hears of each piece's size. */
export async function unpacked(address, cache = "force-cache", counted = () => {}) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new TypeError(`A download failed (${response.status}).`);
  if (response.headers.has("Unpacked")) return response; // by the service worker
  const counter = new TransformStream({
    transform: (piece, stream) => (counted(piece.length), stream.enqueue(piece)),
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** An address that no cache has seen, since a cache may be keeping a failure. */
export const afresh = (address, tries) =>
  tries && !address.startsWith("data:") ? `${address}?${Date.now()}` : address;
