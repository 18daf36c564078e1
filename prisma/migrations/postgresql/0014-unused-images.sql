-- AlterTable
ALTER TABLE "SnapshotImage" ADD COLUMN     "unusedSince" TIMESTAMP(3);
