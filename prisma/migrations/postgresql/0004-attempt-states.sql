-- CreateEnum
CREATE TYPE "AttemptState" AS ENUM ('running', 'submitted', 'collected', 'lapsed', 'inLesson');

-- DropIndex
DROP INDEX "Attempt_submittedAt_endsAt_idx";

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "state" "AttemptState" NOT NULL DEFAULT 'running';
UPDATE "Attempt" SET "state" = (CASE WHEN "submittedAt" IS NULL THEN 'running' WHEN "endedByClock" THEN 'collected' ELSE 'submitted' END)::"AttemptState";
ALTER TABLE "Attempt" DROP COLUMN "endedByClock";

-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "needsUpgrade" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Override" ADD COLUMN     "maxPoints" DOUBLE PRECISION;

-- CreateTable
CREATE TABLE "Outage" (
    "assignmentId" TEXT NOT NULL,
    "from" TIMESTAMP(3) NOT NULL,
    "to" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("assignmentId","from")
);

-- CreateIndex
CREATE INDEX "Attempt_state_endsAt_idx" ON "Attempt"("state", "endsAt");

-- AddForeignKey
ALTER TABLE "Outage" ADD CONSTRAINT "Outage_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Code that was carried over from practice is an answer like any other.
UPDATE "Attempt" SET "savedAt" = "startedAt"
WHERE "savedAt" IS NULL AND "id" IN (SELECT "attemptId" FROM "AttemptAnswer");

UPDATE "Class" SET "needsUpgrade" = true;
