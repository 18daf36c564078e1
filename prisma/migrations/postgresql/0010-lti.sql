-- CreateEnum
CREATE TYPE "LtiScoreState" AS ENUM ('waiting', 'failed', 'sent', 'withheld', 'differs');

-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN     "originId" TEXT;

-- CreateTable
CREATE TABLE "LtiKey" (
    "id" TEXT NOT NULL,
    "publicKey" TEXT NOT NULL,
    "privateKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "replacedAt" TIMESTAMP(3),

    CONSTRAINT "LtiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiInvitation" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LtiInvitation_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "LtiPlatform" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "product" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "clientId" TEXT NOT NULL,
    "authorizationUrl" TEXT NOT NULL,
    "tokenUrl" TEXT NOT NULL,
    "keysUrl" TEXT NOT NULL,
    "audience" TEXT,
    "deployments" TEXT NOT NULL,
    "origins" TEXT NOT NULL,
    "trustsTeachers" BOOLEAN NOT NULL DEFAULT true,
    "refusal" TEXT,
    "refusedAt" TIMESTAMP(3),

    CONSTRAINT "LtiPlatform_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiLaunch" (
    "id" TEXT NOT NULL,
    "platformId" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "message" TEXT,
    "userId" TEXT,
    "isSpent" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LtiLaunch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiCourse" (
    "id" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "platformId" TEXT NOT NULL,
    "deployment" TEXT NOT NULL,
    "contextId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "rosterUrl" TEXT,
    "columnsUrl" TEXT,
    "scopes" TEXT NOT NULL DEFAULT '',
    "rosterDueAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rosterReadAt" TIMESTAMP(3),
    "rosterProblem" TEXT,
    "columnsDueAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "columnsProblem" TEXT,
    "placingUntil" TIMESTAMP(3),
    "needsCheck" BOOLEAN NOT NULL DEFAULT false,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "pausedUntil" TIMESTAMP(3),
    "lease" TEXT,
    "leasedUntil" TIMESTAMP(3),

    CONSTRAINT "LtiCourse_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiMember" (
    "id" TEXT NOT NULL,
    "courseId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seatId" TEXT,
    "userId" TEXT,
    "isDoubtful" BOOLEAN NOT NULL DEFAULT false,
    "isListed" BOOLEAN NOT NULL DEFAULT false,
    "hasLeft" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "LtiMember_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiColumn" (
    "id" TEXT NOT NULL,
    "courseId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "maxPoints" DOUBLE PRECISION,
    "dueAt" TIMESTAMP(3),
    "digest" TEXT NOT NULL DEFAULT '',
    "staleAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LtiColumn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiScore" (
    "columnId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "points" DOUBLE PRECISION,
    "maxPoints" DOUBLE PRECISION NOT NULL,
    "isMissing" BOOLEAN NOT NULL DEFAULT false,
    "submittedAt" TIMESTAMP(3),
    "state" "LtiScoreState" NOT NULL DEFAULT 'waiting',
    "problem" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),
    "triedAt" TIMESTAMP(3),
    "triedShare" DOUBLE PRECISION,
    "sentAt" TIMESTAMP(3),
    "sentShare" DOUBLE PRECISION,

    CONSTRAINT "LtiScore_pkey" PRIMARY KEY ("columnId","memberId")
);

-- CreateIndex
CREATE UNIQUE INDEX "LtiPlatform_issuer_clientId_key" ON "LtiPlatform"("issuer", "clientId");

-- CreateIndex
CREATE INDEX "LtiLaunch_expiresAt_idx" ON "LtiLaunch"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "LtiCourse_classId_key" ON "LtiCourse"("classId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiCourse_platformId_deployment_contextId_key" ON "LtiCourse"("platformId", "deployment", "contextId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiMember_seatId_key" ON "LtiMember"("seatId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiMember_courseId_subject_key" ON "LtiMember"("courseId", "subject");

-- CreateIndex
CREATE UNIQUE INDEX "LtiColumn_courseId_url_key" ON "LtiColumn"("courseId", "url");

-- CreateIndex
CREATE INDEX "LtiScore_memberId_idx" ON "LtiScore"("memberId");

-- CreateIndex
CREATE INDEX "LtiScore_dueAt_idx" ON "LtiScore"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Account_providerId_accountId_key" ON "Account"("providerId", "accountId");

-- AddForeignKey
ALTER TABLE "LtiInvitation" ADD CONSTRAINT "LtiInvitation_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiLaunch" ADD CONSTRAINT "LtiLaunch_platformId_fkey" FOREIGN KEY ("platformId") REFERENCES "LtiPlatform"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiLaunch" ADD CONSTRAINT "LtiLaunch_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiCourse" ADD CONSTRAINT "LtiCourse_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiCourse" ADD CONSTRAINT "LtiCourse_platformId_fkey" FOREIGN KEY ("platformId") REFERENCES "LtiPlatform"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiMember" ADD CONSTRAINT "LtiMember_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiMember" ADD CONSTRAINT "LtiMember_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiMember" ADD CONSTRAINT "LtiMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiColumn" ADD CONSTRAINT "LtiColumn_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_columnId_fkey" FOREIGN KEY ("columnId") REFERENCES "LtiColumn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "LtiMember"("id") ON DELETE CASCADE ON UPDATE CASCADE;
