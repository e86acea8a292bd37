/** A key-value shelf in IndexedDB, which holds far more than localStorage. No call throws. */

const STORE = "unsaved";
let opening: Promise<IDBDatabase> | undefined;

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!opening) {
    const request = indexedDB.open("quizhall.v1", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    opening = outcome(request);
  }
  return (await opening).transaction(STORE, mode).objectStore(STORE);
}

/** Whether it is stored. `undefined` deletes. */
export async function put(key: string, value: unknown): Promise<boolean> {
  try {
    const store = await open("readwrite");
    if (value === undefined) store.delete(key);
    else store.put(value, key);
    store.transaction.commit();
    return await new Promise((resolve) => {
      store.transaction.oncomplete = () => resolve(true);
      store.transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

export async function get<T>(key: string): Promise<T | undefined> {
  return open("readonly")
    .then((store) => outcome<T>(store.get(key)))
    .catch(() => undefined);
}

export async function keys(): Promise<string[]> {
  return open("readonly")
    .then(async (store) => (await outcome(store.getAllKeys())).map(String))
    .catch(() => []);
}
