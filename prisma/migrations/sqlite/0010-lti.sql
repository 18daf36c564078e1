-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN "originId" TEXT;

-- CreateTable
CREATE TABLE "LtiKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "publicKey" TEXT NOT NULL,
    "privateKey" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "replacedAt" DATETIME
);

-- CreateTable
CREATE TABLE "LtiInvitation" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "LtiInvitation_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiPlatform" (
    "id" TEXT NOT NULL PRIMARY KEY,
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
    "refusedAt" DATETIME
);

-- CreateTable
CREATE TABLE "LtiLaunch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "platformId" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "message" TEXT,
    "userId" TEXT,
    "isSpent" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "LtiLaunch_platformId_fkey" FOREIGN KEY ("platformId") REFERENCES "LtiPlatform" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiLaunch_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiCourse" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "platformId" TEXT NOT NULL,
    "deployment" TEXT NOT NULL,
    "contextId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "rosterUrl" TEXT,
    "columnsUrl" TEXT,
    "scopes" TEXT NOT NULL DEFAULT '',
    "rosterDueAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rosterReadAt" DATETIME,
    "rosterProblem" TEXT,
    "columnsDueAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "columnsProblem" TEXT,
    "placingUntil" DATETIME,
    "needsCheck" BOOLEAN NOT NULL DEFAULT false,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "pausedUntil" DATETIME,
    "lease" TEXT,
    "leasedUntil" DATETIME,
    CONSTRAINT "LtiCourse_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiCourse_platformId_fkey" FOREIGN KEY ("platformId") REFERENCES "LtiPlatform" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiMember" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "courseId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seatId" TEXT,
    "userId" TEXT,
    "isDoubtful" BOOLEAN NOT NULL DEFAULT false,
    "isListed" BOOLEAN NOT NULL DEFAULT false,
    "hasLeft" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "LtiMember_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiMember_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiColumn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "courseId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "maxPoints" REAL,
    "dueAt" DATETIME,
    "digest" TEXT NOT NULL DEFAULT '',
    "staleAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "LtiColumn_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiScore" (
    "columnId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "points" REAL,
    "maxPoints" REAL NOT NULL,
    "isMissing" BOOLEAN NOT NULL DEFAULT false,
    "submittedAt" DATETIME,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "problem" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME,
    "triedAt" DATETIME,
    "triedShare" REAL,
    "sentAt" DATETIME,
    "sentShare" REAL,

    PRIMARY KEY ("columnId", "memberId"),
    CONSTRAINT "LtiScore_columnId_fkey" FOREIGN KEY ("columnId") REFERENCES "LtiColumn" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiScore_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "LtiMember" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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
