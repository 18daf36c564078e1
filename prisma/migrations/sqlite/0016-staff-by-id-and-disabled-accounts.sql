-- AlterTable
ALTER TABLE "User" ADD COLUMN "disabledAt" DATETIME;

-- AlterTable
ALTER TABLE "Class" ADD COLUMN "erasingSince" DATETIME;

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN "subjectId" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "endsWithBrowser" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Session" ("createdAt", "expiresAt", "id", "ipAddress", "token", "updatedAt", "userAgent", "userId") SELECT "createdAt", "expiresAt", "id", "ipAddress", "token", "updatedAt", "userAgent", "userId" FROM "Session";
DROP TABLE "Session";
ALTER TABLE "new_Session" RENAME TO "Session";
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");
CREATE INDEX "Session_userId_idx" ON "Session"("userId");
CREATE TABLE "new_OneTimeLink" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "purpose" TEXT NOT NULL,
    "classId" TEXT,
    "userId" TEXT,
    "note" TEXT NOT NULL DEFAULT '',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME NOT NULL,
    "issuerId" TEXT,
    CONSTRAINT "OneTimeLink_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "OneTimeLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "OneTimeLink_issuerId_fkey" FOREIGN KEY ("issuerId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_OneTimeLink" ("classId", "createdAt", "expiresAt", "note", "purpose", "tokenHash", "userId") SELECT "classId", "createdAt", "expiresAt", "note", "purpose", "tokenHash", "userId" FROM "OneTimeLink";
DROP TABLE "OneTimeLink";
ALTER TABLE "new_OneTimeLink" RENAME TO "OneTimeLink";
CREATE TABLE "new_Mark" (
    "attemptId" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "credit" REAL,
    "comment" TEXT NOT NULL DEFAULT '',
    "markerId" TEXT,
    "markerName" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "updatedAt" DATETIME NOT NULL,

    PRIMARY KEY ("attemptId", "question"),
    CONSTRAINT "Mark_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Mark_markerId_fkey" FOREIGN KEY ("markerId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Mark" ("attemptId", "comment", "credit", "markerName", "question", "revision", "updatedAt") SELECT "attemptId", "comment", "credit", "markerName", "question", "revision", "updatedAt" FROM "Mark";
DROP TABLE "Mark";
ALTER TABLE "new_Mark" RENAME TO "Mark";
CREATE INDEX "Mark_markerId_idx" ON "Mark"("markerId");
CREATE TABLE "new_Override" (
    "assignmentId" TEXT NOT NULL,
    "seatId" TEXT NOT NULL,
    "points" REAL,
    "maxPoints" REAL,
    "excused" BOOLEAN NOT NULL DEFAULT false,
    "comment" TEXT NOT NULL DEFAULT '',
    "markerId" TEXT,
    "markerName" TEXT NOT NULL DEFAULT '',
    "revision" INTEGER NOT NULL,

    PRIMARY KEY ("assignmentId", "seatId"),
    CONSTRAINT "Override_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Override_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Override_markerId_fkey" FOREIGN KEY ("markerId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Override" ("assignmentId", "comment", "excused", "markerName", "maxPoints", "points", "revision", "seatId") SELECT "assignmentId", "comment", "excused", "markerName", "maxPoints", "points", "revision", "seatId" FROM "Override";
DROP TABLE "Override";
ALTER TABLE "new_Override" RENAME TO "Override";
CREATE INDEX "Override_seatId_idx" ON "Override"("seatId");
CREATE INDEX "Override_markerId_idx" ON "Override"("markerId");
CREATE TABLE "new_StudioVersion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "course" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "authorId" TEXT,
    "replacedBy" TEXT NOT NULL,
    "replacedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "StudioVersion_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_StudioVersion" ("course", "id", "path", "replacedAt", "replacedBy", "text") SELECT "course", "id", "path", "replacedAt", "replacedBy", "text" FROM "StudioVersion";
DROP TABLE "StudioVersion";
ALTER TABLE "new_StudioVersion" RENAME TO "StudioVersion";
CREATE INDEX "StudioVersion_course_path_idx" ON "StudioVersion"("course", "path");
CREATE INDEX "StudioVersion_authorId_idx" ON "StudioVersion"("authorId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "AuditEntry_actorId_idx" ON "AuditEntry"("actorId");

-- CreateIndex
CREATE INDEX "AuditEntry_subjectId_idx" ON "AuditEntry"("subjectId");

-- CreateIndex
CREATE INDEX "AuditEntry_seatId_idx" ON "AuditEntry"("seatId");

-- CreateIndex
CREATE INDEX "LtiMember_userId_idx" ON "LtiMember"("userId");

-- CreateIndex
CREATE INDEX "LabComment_authorId_idx" ON "LabComment"("authorId");

-- A summary names an account as "Name (login)". Logins are unique, and until now neither could change.
WITH RECURSIVE "bracket"("entry", "rest") AS (
    SELECT "id", "summary" FROM "AuditEntry"
    UNION ALL SELECT "entry", substr("rest", instr("rest", ' (') + 2) FROM "bracket" WHERE instr("rest", ' (') > 0
)
UPDATE "AuditEntry" SET "subjectId" = "User"."id"
FROM "bracket" JOIN "User" ON "username" = substr("rest", 1, instr("rest", ')') - 1)
WHERE "AuditEntry"."id" = "entry" AND instr("summary", "name" || ' (' || "username" || ')') > 0;

-- Release 0.1.0 kept only the names of staff, but the audit trail has who marked each student's assignment.
-- Where two people of one name both did, the row keeps the name and gets no id.
UPDATE "Mark" SET "markerId" = "marker"."id"
FROM (
    SELECT "Attempt"."id" AS "attemptId", "actorName" AS "name", min("actorId") AS "id"
    FROM "AuditEntry" JOIN "Attempt" USING ("assignmentId", "seatId")
    WHERE "action" = 'score.mark'
    GROUP BY "Attempt"."id", "actorName"
    HAVING count(DISTINCT "actorId") = 1
) AS "marker"
WHERE "Mark"."attemptId" = "marker"."attemptId" AND "markerName" = "marker"."name"
    AND "marker"."id" IN (SELECT "id" FROM "User");

-- A score set by hand is that of whoever set it last.
UPDATE "Override" SET "markerId" = "last"."actorId"
FROM (
    SELECT "assignmentId", "seatId", "actorId", "actorName",
        row_number() OVER (PARTITION BY "assignmentId", "seatId" ORDER BY "at" DESC, "id" DESC) AS "place"
    FROM "AuditEntry" WHERE "action" = 'score.override'
) AS "last"
WHERE "place" = 1 AND "Override"."assignmentId" = "last"."assignmentId" AND "Override"."seatId" = "last"."seatId"
    AND "markerName" = "actorName" AND "actorId" IN (SELECT "id" FROM "User");

-- A version is attributed only if just one account of that name can have been an author by then.
UPDATE "StudioVersion" SET "authorId" = (
    SELECT min("User"."id") FROM "User"
    WHERE "name" = "replacedBy" AND "createdAt" <= "replacedAt" AND "User"."id" IN (
        SELECT "id" FROM "User" WHERE "isAuthor" OR "role" = 'administrator'
        UNION SELECT "subjectId" FROM "AuditEntry" WHERE "action" = 'account.powers' AND "summary" LIKE '% an author.'
    )
    HAVING count(*) = 1
);

-- Nothing reads these, and no new session has them.
UPDATE "Session" SET "ipAddress" = NULL, "userAgent" = NULL;
