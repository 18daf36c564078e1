-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "keysShownAt" DATETIME;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Snapshot" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "body" TEXT NOT NULL
);
INSERT INTO "new_Snapshot" ("body", "hash") SELECT "body", "hash" FROM "Snapshot";
DROP TABLE "Snapshot";
ALTER TABLE "new_Snapshot" RENAME TO "Snapshot";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
