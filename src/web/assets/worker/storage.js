/* exported RowStore */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Rows in IndexedDB. They are only ever added, so no tab can write over another's. */
class RowStore {
  constructor() {
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    /** The number of the last row that has been read. */
    this.lastRead = 0;
    /** @type {StoredRow[]} They are tried again with the next ones. */
    this.unstored = [];
    this.isKept = true;
  }

  /** @param {IDBTransactionMode} mode */
  async rows(mode) {
    if (!this.database) {
      const opening = indexedDB.open("outflank", 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("rows", { keyPath: "number", autoIncrement: true }).createIndex("subject", "subject");
      };
      this.database = await resultOf(opening);
    }
    return this.database.transaction("rows", mode).objectStore("rows");
  }

  /** @returns {Promise<StoredRow[]>} What any tab has added since the last call. */
  async read() {
    try {
      const rows = await resultOf((await this.rows("readonly")).getAll(IDBKeyRange.lowerBound(this.lastRead, true)));
      this.lastRead = rows[rows.length - 1]?.number ?? this.lastRead;
      this.isKept = !this.unstored.length;
      return rows;
    } catch {
      this.fail();
      return [];
    }
  }

  /**
   * All or none. A row takes the place of those on its subject that this tab has read.
   * @param {StoredRow[]} added
   */
  async write(added) {
    this.unstored = this.unstored.concat(added);
    if (!this.unstored.length) return;
    try {
      const rows = await this.rows("readwrite");
      for (const subject of new Set(this.unstored.flatMap((row) => row.subject ?? []))) {
        const earlier = rows.index("subject").getAllKeys(subject);
        earlier.onsuccess = () => earlier.result.filter((number) => Number(number) <= this.lastRead).forEach((number) => rows.delete(number));
      }
      this.unstored.forEach((row) => rows.add(row));
      await new Promise((resolve, reject) => Object.assign(rows.transaction, { oncomplete: resolve, onabort: reject }));
      this.unstored = [];
      this.isKept = true;
    } catch {
      this.fail();
    }
  }

  fail() {
    this.isKept = false;
    this.database?.close();
    this.database = undefined;
  }
}
