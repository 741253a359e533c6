// @ts-check
// One browser has one seat at a lobby's table, and the invitation leads back to it.

import { getText, post } from "./connection.js";
import { settings } from "./memory.js";

const BYTES = 16;
const fresh = Array.from(crypto.getRandomValues(new Uint8Array(BYTES)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

/**
 * The secret by which a table knows this browser. It is kept before the browser asks to join,
 * so the seat is found even if the reply never comes.
 * @param {string} invitation
 * @returns {string}
 */
export function browserSecret(invitation) {
  const name = `browser ${invitation}`;
  if (!settings.get(name)) settings.set(name, fresh);
  return settings.get(name) ?? fresh;
}

/**
 * This page's link is a seat, perhaps from the host's "New link".
 * @param {string} invitation
 */
export function rememberSeat(invitation) {
  settings.set(invitation, location.pathname.split("/").at(-2));
}

/**
 * At an invitation: the key of this browser's seat, or null. It fails if the host cannot say.
 * @param {string} invitation
 * @returns {Promise<string | null>}
 */
export async function ownSeat(invitation) {
  const opened = settings.get(invitation);
  if (opened && (await stillWorks(opened))) return opened;
  return (await post("seat", { browser: browserSecret(invitation) })).key;
}

/** @param {string} key */
async function stillWorks(key) {
  try {
    await getText(`../${key}/`);
    return true;
  } catch (error) {
    if (/** @type {{status?: number}} */ (error).status === 404) return false;
    throw error;
  }
}
