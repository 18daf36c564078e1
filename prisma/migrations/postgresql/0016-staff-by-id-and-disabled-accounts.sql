-- AlterTable
ALTER TABLE "User" ADD COLUMN     "disabledAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "endsWithBrowser" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "OneTimeLink" ADD COLUMN     "issuerId" TEXT;

-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "erasingSince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "subjectId" TEXT;

-- AlterTable
ALTER TABLE "Mark" ADD COLUMN     "markerId" TEXT;

-- AlterTable
ALTER TABLE "Override" ADD COLUMN     "markerId" TEXT;

-- AlterTable
ALTER TABLE "StudioVersion" ADD COLUMN     "authorId" TEXT;

-- CreateIndex
CREATE INDEX "AuditEntry_actorId_idx" ON "AuditEntry"("actorId");

-- CreateIndex
CREATE INDEX "AuditEntry_subjectId_idx" ON "AuditEntry"("subjectId");

-- CreateIndex
CREATE INDEX "AuditEntry_seatId_idx" ON "AuditEntry"("seatId");

-- CreateIndex
CREATE INDEX "LtiMember_userId_idx" ON "LtiMember"("userId");

-- CreateIndex
CREATE INDEX "Mark_markerId_idx" ON "Mark"("markerId");

-- CreateIndex
CREATE INDEX "Override_seatId_idx" ON "Override"("seatId");

-- CreateIndex
CREATE INDEX "Override_markerId_idx" ON "Override"("markerId");

-- CreateIndex
CREATE INDEX "LabComment_authorId_idx" ON "LabComment"("authorId");

-- CreateIndex
CREATE INDEX "StudioVersion_authorId_idx" ON "StudioVersion"("authorId");

-- AddForeignKey
ALTER TABLE "OneTimeLink" ADD CONSTRAINT "OneTimeLink_issuerId_fkey" FOREIGN KEY ("issuerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_markerId_fkey" FOREIGN KEY ("markerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Override" ADD CONSTRAINT "Override_markerId_fkey" FOREIGN KEY ("markerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudioVersion" ADD CONSTRAINT "StudioVersion_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- A summary names an account as "Name (login)". Logins are unique, and until now neither could change.
WITH "bracket" AS (
    SELECT "id" AS "entry", (regexp_matches("summary", ' [(]([^()]+)[)]', 'g'))[1] AS "login" FROM "AuditEntry"
)
UPDATE "AuditEntry" SET "subjectId" = "User"."id"
FROM "bracket" JOIN "User" ON "username" = "login"
WHERE "AuditEntry"."id" = "entry" AND strpos("summary", "name" || ' (' || "username" || ')') > 0;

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
