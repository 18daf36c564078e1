-- AlterTable
ALTER TABLE "Override" ADD COLUMN "maxPoints" REAL;

-- CreateTable
CREATE TABLE "Outage" (
    "assignmentId" TEXT NOT NULL,
    "from" DATETIME NOT NULL,
    "to" DATETIME NOT NULL,

    PRIMARY KEY ("assignmentId", "from"),
    CONSTRAINT "Outage_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Attempt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "assignmentId" TEXT NOT NULL,
    "seatId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'running',
    "seed" INTEGER NOT NULL,
    "shownSnapshot" TEXT NOT NULL,
    "gradedSnapshot" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "endsAt" DATETIME,
    "reopenedUntil" DATETIME,
    "savedAt" DATETIME,
    "submittedAt" DATETIME,
    "receivedAt" DATETIME,
    "points" REAL,
    "maxPoints" REAL NOT NULL,
    "unmarked" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Attempt_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Attempt_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Attempt" ("state", "assignmentId", "endsAt", "gradedSnapshot", "id", "maxPoints", "number", "points", "receivedAt", "reopenedUntil", "savedAt", "seatId", "seed", "shownSnapshot", "startedAt", "submittedAt", "unmarked") SELECT CASE WHEN "submittedAt" IS NULL THEN 'running' WHEN "endedByClock" THEN 'collected' ELSE 'submitted' END, "assignmentId", "endsAt", "gradedSnapshot", "id", "maxPoints", "number", "points", "receivedAt", "reopenedUntil", "savedAt", "seatId", "seed", "shownSnapshot", "startedAt", "submittedAt", "unmarked" FROM "Attempt";
DROP TABLE "Attempt";
ALTER TABLE "new_Attempt" RENAME TO "Attempt";
CREATE INDEX "Attempt_seatId_idx" ON "Attempt"("seatId");
CREATE INDEX "Attempt_state_endsAt_idx" ON "Attempt"("state", "endsAt");
CREATE INDEX "Attempt_points_idx" ON "Attempt"("points");
CREATE UNIQUE INDEX "Attempt_assignmentId_seatId_number_key" ON "Attempt"("assignmentId", "seatId", "number");
CREATE TABLE "new_Class" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "isSample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "takesRequests" BOOLEAN NOT NULL DEFAULT true,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "needsUpgrade" BOOLEAN NOT NULL DEFAULT false,
    "archivedAt" DATETIME
);
INSERT INTO "new_Class" ("archivedAt", "code", "course", "createdAt", "id", "isSample", "revision", "takesRequests", "timeZone", "title") SELECT "archivedAt", "code", "course", "createdAt", "id", "isSample", "revision", "takesRequests", "timeZone", "title" FROM "Class";
DROP TABLE "Class";
ALTER TABLE "new_Class" RENAME TO "Class";
CREATE UNIQUE INDEX "Class_code_key" ON "Class"("code");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- Code that was carried over from practice is an answer like any other.
UPDATE "Attempt" SET "savedAt" = "startedAt"
WHERE "savedAt" IS NULL AND "id" IN (SELECT "attemptId" FROM "AttemptAnswer");

UPDATE "Class" SET "needsUpgrade" = true;
