// This browser's subscription to Web Push, by which the table reaches it while no tab is open.

import { submit } from "./api.js";
import { say } from "./words.js";

/** Returns null, or why there will be no pushes. The subscription is always sent, in case the table lost it. */
export async function subscribe(worker, { push_key }) {
  let subscription;
  try {
    subscription = await subscriptionFor(worker.pushManager, push_key);
  } catch {
    return say("Your browser offers no push service.");
  }
  const { endpoint, keys } = subscription.toJSON();
  return submit("/push", { endpoint, ...keys }).then(() => null, ({ message }) => message);
}

export async function unsubscribe(worker) {
  const subscription = await worker?.pushManager?.getSubscription().catch(() => null);
  if (!subscription) return;
  await submit("/push/off", { endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}

async function subscriptionFor(pushManager, key) {
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const old = await pushManager.getSubscription();
  if (old) {
    if (new Uint8Array(old.options.applicationServerKey).join() === applicationServerKey.join()) return old;
    // The table has a new database, and so a new key.
    await old.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
