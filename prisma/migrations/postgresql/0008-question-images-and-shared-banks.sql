-- CreateTable
CREATE TABLE "BankImage" (
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "addedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "BankImage_pkey" PRIMARY KEY ("ownerId","name")
);

-- CreateTable
CREATE TABLE "SnapshotImage" (
    "name" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "SnapshotImage_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "BankShare" (
    "classId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "canEdit" BOOLEAN NOT NULL,

    CONSTRAINT "BankShare_pkey" PRIMARY KEY ("classId","ownerId")
);

-- CreateIndex
CREATE INDEX "BankImage_name_idx" ON "BankImage"("name");

-- CreateIndex
CREATE INDEX "BankShare_ownerId_idx" ON "BankShare"("ownerId");

-- AddForeignKey
ALTER TABLE "BankImage" ADD CONSTRAINT "BankImage_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BankShare" ADD CONSTRAINT "BankShare_classId_ownerId_fkey" FOREIGN KEY ("classId", "ownerId") REFERENCES "Staff"("classId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;
