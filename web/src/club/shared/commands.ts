import { randomId } from "../../browser/random";

const unanswered = new Map<string, string>();

/** Sends a request under a random id. The same request keeps its id until it succeeds, so that a retry counts once. */
export async function once<T>(request: unknown, send: (id: string) => Promise<T>): Promise<T> {
  const key = JSON.stringify(request);
  const id = unanswered.get(key) ?? randomId();
  // Any other request comes between, and makes a later repeat a new intent.
  unanswered.clear();
  unanswered.set(key, id);
  const answer = await send(id);
  unanswered.delete(key);
  return answer;
}
