-- AlterTable
ALTER TABLE "SnapshotImage" ADD COLUMN "unusedSince" DATETIME;
