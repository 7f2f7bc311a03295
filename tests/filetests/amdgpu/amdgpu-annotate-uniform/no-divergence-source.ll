; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-annotate-uniform

declare i1 @ask()

define void @f() {
entry:
  %same = call i1 @ask() nodivergencesource
  br i1 %same, label %again, label %done

again:
  %own = call i1 @ask()
  br i1 %own, label %again, label %done

done:
  ret void
}
