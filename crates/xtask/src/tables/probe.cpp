// Prints facts that LLVM's libraries hold and its tools do not show, one record a line, with fields between tabs.

#include "llvm/IR/Attributes.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using Descriptor = Intrinsic::IITDescriptor;

// The back end's headers are not installed.
namespace llvm::AMDGPU {
bool isIntrinsicSourceOfDivergence(unsigned);
bool isIntrinsicAlwaysUniform(unsigned);
} // namespace llvm::AMDGPU

// The notation that `intrinsics/signature.rs` reads.
static std::string notation(const Descriptor &D) {
  auto with = [](const char *Letter, unsigned Number) { return Letter + std::to_string(Number); };
  switch (D.Kind) {
  case Descriptor::Void: return "V";
  case Descriptor::VarArg: return ".";
  case Descriptor::Token: return "T";
  case Descriptor::Metadata: return "M";
  case Descriptor::Half: return "h";
  case Descriptor::BFloat: return "b";
  case Descriptor::Float: return "f";
  case Descriptor::Double: return "d";
  case Descriptor::Integer: return with("i", D.Integer_Width);
  case Descriptor::Vector: return with("v", D.Vector_Width.getFixedValue());
  case Descriptor::Pointer: return with("p", D.Pointer_AddressSpace);
  case Descriptor::Struct: return with("s", D.Struct_NumElements);
  case Descriptor::SameVecWidthArgument: return with("w", D.getArgumentNumber());
  case Descriptor::VecElementArgument: return with("e", D.getArgumentNumber());
  case Descriptor::VecOfAnyPtrsToElt: return with("Q", D.getOverloadArgNumber());
  case Descriptor::OneNthEltsVecArgument: return with("/", D.getVectorDivisor()) + with("=", D.getRefArgNumber());
  case Descriptor::Argument:
    switch (D.getArgumentKind()) {
    case Descriptor::AK_Any: return with("A", D.getArgumentNumber());
    case Descriptor::AK_AnyInteger: return with("I", D.getArgumentNumber());
    case Descriptor::AK_AnyFloat: return with("F", D.getArgumentNumber());
    case Descriptor::AK_AnyVector: return with("W", D.getArgumentNumber());
    case Descriptor::AK_AnyPointer: return with("P", D.getArgumentNumber());
    case Descriptor::AK_MatchType: return with("=", D.getArgumentNumber());
    }
  default: report_fatal_error("an intrinsic has a kind of type that the table has no notation for");
  }
}

static void printIntrinsics() {
  LLVMContext Context;
  // The type only lends its width to `range` attributes.
  Type *Wide = Type::getInt64Ty(Context);
  FunctionType *Widest = FunctionType::get(Wide, std::vector<Type *>(256, Wide), false);
  for (unsigned Id = 1; Id < Intrinsic::num_intrinsics; ++Id) {
    StringRef Name = Intrinsic::getBaseName(Id).drop_front(strlen("llvm."));
    if (Intrinsic::isTargetIntrinsic(Id) && !is_contained({"amdgcn", "r600", "nvvm", "spv"}, Name.split('.').first))
      continue;
    char Divergence = AMDGPU::isIntrinsicSourceOfDivergence(Id) ? 'd' : AMDGPU::isIntrinsicAlwaysUniform(Id) ? 'u' : '-';
    outs() << "intrinsic\t" << Name << '\t' << Divergence << '\t';
    SmallVector<Descriptor> Signature;
    Intrinsic::getIntrinsicInfoTableEntries(Id, Signature);
    for (const Descriptor &D : Signature)
      outs() << notation(D);
    AttributeList Attributes = Intrinsic::getAttributes(Context, Id, Widest);
    outs() << '\t';
    for (unsigned Index : Attributes.indexes())
      outs() << Attributes.getAsString(Index) << '|';
    outs() << '\n';
  }
}

static void printProcessors(const char *Arch) {
  std::string Error;
  Triple TheTriple(Arch);
  MCSubtargetInfo *Info = TargetRegistry::lookupTarget(TheTriple, Error)->createMCSubtargetInfo(TheTriple, "", "");
  auto print = [&](const char *Kind, const char *Name, const FeatureBitset &Implied) {
    outs() << Arch << '-' << Kind << '\t' << Name;
    for (const SubtargetFeatureKV &Feature : Info->getAllProcessorFeatures())
      if (Implied.test(Feature.Value))
        outs() << '\t' << Feature.Key;
    outs() << '\n';
  };
  for (const SubtargetFeatureKV &Feature : Info->getAllProcessorFeatures())
    print("feature", Feature.Key, Feature.Implies.getAsBitset());
  for (const SubtargetSubTypeKV &Cpu : Info->getAllProcessorDescriptions())
    print("cpu", Cpu.Key, Cpu.Implies.getAsBitset());
}

int main() {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTargetMC();
  printIntrinsics();
  for (const char *Arch : {"r600", "amdgcn", "nvptx"})
    printProcessors(Arch);
}
