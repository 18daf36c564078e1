-- CreateTable
CREATE TABLE "BankImage" (
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "addedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("ownerId", "name"),
    CONSTRAINT "BankImage_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SnapshotImage" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "BankShare" (
    "classId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "canEdit" BOOLEAN NOT NULL,

    PRIMARY KEY ("classId", "ownerId"),
    CONSTRAINT "BankShare_classId_ownerId_fkey" FOREIGN KEY ("classId", "ownerId") REFERENCES "Staff" ("classId", "userId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "BankImage_name_idx" ON "BankImage"("name");

-- CreateIndex
CREATE INDEX "BankShare_ownerId_idx" ON "BankShare"("ownerId");
