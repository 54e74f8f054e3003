// As much of a browser as the page's logic touches. Import it before any of the page's modules.
class MemoryStorage extends Map<string, string> {
  getItem = (key: string) => this.get(key) ?? null;
  setItem = (key: string, value: string) => this.set(key, value);
  removeItem = (key: string) => this.delete(key);
}

const window = new EventTarget();

Object.assign(globalThis, {
  localStorage: new MemoryStorage(),
  sessionStorage: new MemoryStorage(),
  document: new EventTarget(),
  addEventListener: window.addEventListener.bind(window),
});

export function clearStorage(): void {
  localStorage.clear();
  sessionStorage.clear();
}
