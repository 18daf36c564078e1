-- AlterTable
ALTER TABLE "User" ADD COLUMN "lmsRoleUntil" DATETIME;

-- AlterTable
ALTER TABLE "LtiPlatform" ADD COLUMN "untracedAt" DATETIME;
ALTER TABLE "LtiPlatform" ADD COLUMN "untracedRefusal" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_LtiMember" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "courseId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seatId" TEXT,
    "userId" TEXT,
    "isDoubtful" BOOLEAN NOT NULL DEFAULT false,
    "mayHaveTwoSeats" BOOLEAN NOT NULL DEFAULT false,
    "isListed" BOOLEAN NOT NULL DEFAULT false,
    "hasLeft" BOOLEAN NOT NULL DEFAULT false,
    "staffRole" TEXT,
    "vouchedUntil" DATETIME,
    CONSTRAINT "LtiMember_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiMember_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_LtiMember" ("courseId", "hasLeft", "id", "isDoubtful", "isListed", "name", "seatId", "subject", "userId") SELECT "courseId", "hasLeft", "id", "isDoubtful", "isListed", "name", "seatId", "subject", "userId" FROM "LtiMember";
DROP TABLE "LtiMember";
ALTER TABLE "new_LtiMember" RENAME TO "LtiMember";
CREATE UNIQUE INDEX "LtiMember_seatId_key" ON "LtiMember"("seatId");
CREATE UNIQUE INDEX "LtiMember_courseId_subject_key" ON "LtiMember"("courseId", "subject");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
