-- AlterEnum
ALTER TYPE "LinkPurpose" ADD VALUE 'signIn';

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "lmsRoleUntil" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "LtiPlatform" ADD COLUMN     "untracedAt" TIMESTAMP(3),
ADD COLUMN     "untracedRefusal" TEXT;

-- AlterTable
ALTER TABLE "LtiMember" ADD COLUMN     "mayHaveTwoSeats" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "staffRole" "StaffRole",
ADD COLUMN     "vouchedUntil" TIMESTAMP(3);
