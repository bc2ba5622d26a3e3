// Requests to the studio's own server.

/**
 * A GET, or with a body, a POST. Throws the server's message if it refuses.
 * @param {string} path @param {Blob | object} [body] @param {AbortSignal} [signal]
 */
export async function ask(path, body, signal) {
  const sending = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(path, { ...sending, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server does not answer. Is `mien` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Each line of JSON, as soon as it has come. @param {Response} response */
export async function* jsonLines(response) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = part.value.split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
