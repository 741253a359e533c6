// @ts-check
// A game that began in an earlier export has its own copies of its pictures and font.

/** @type {Record<string, string>} */
let addresses = {};

/**
 * An address for each copy, by the route that it stands for. Those given before stop working.
 * @param {Record<string, string>} digests
 * @param {(path: string) => Promise<Response>} ask Sends a request to Python.
 */
export async function keptAddresses(digests, ask) {
  for (const address of Object.values(addresses)) URL.revokeObjectURL(address);
  addresses = {};
  for (const [route, digest] of Object.entries(digests)) {
    addresses[route] = URL.createObjectURL(await (await ask(`kept/${digest}`)).blob());
  }
  return addresses;
}

/**
 * A board's drawing, whose pictures are at these addresses.
 * @param {Promise<Response>} coming
 * @param {Record<string, string>} pictures
 */
export async function withPictures(coming, pictures) {
  const response = await coming;
  const drawing = (await response.text()).replace(
    /(<image\b[^<>]* href=")([^"]*)/g,
    (_, start, route) => start + (pictures[route] ?? route),
  );
  return new Response(drawing, response);
}
