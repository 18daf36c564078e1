-- AlterTable
ALTER TABLE "Snapshot" DROP COLUMN "labs";

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN     "keysShownAt" TIMESTAMP(3);
