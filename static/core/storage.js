// JSON in the browser's storage. Where that is refused or full, the page just forgets.

function store(area) {
  function attempt(action) {
    try {
      return action(window[area]);
    } catch {
      return undefined;
    }
  }
  return {
    keys: () => attempt(Object.keys) ?? [],
    read: (key) => attempt((storage) => JSON.parse(storage.getItem(key))),
    write: (key, value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    remove: (key) => attempt((storage) => storage.removeItem(key)),
  };
}

export const browserStore = store("localStorage");
export const tabStore = store("sessionStorage");
