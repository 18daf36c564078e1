-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN "archivedAt" DATETIME;

-- AlterTable
ALTER TABLE "Class" ADD COLUMN "archivedAt" DATETIME;
