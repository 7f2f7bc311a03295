/** Web storage for what is only a convenience. A browser that blocks it throws, and then nothing is remembered. */
function lenient(storage: () => Storage) {
  const values = new Map<string, string>();
  return {
    get(key: string): string {
      try {
        return storage().getItem(`lowgate-${key}`) ?? "";
      } catch {
        return values.get(key) ?? "";
      }
    },
    set(key: string, value: string): void {
      try {
        storage().setItem(`lowgate-${key}`, value);
      } catch {
        values.set(key, value);
      }
    },
  };
}

export const preferences = lenient(() => localStorage);
export const tabMemory = lenient(() => sessionStorage);
