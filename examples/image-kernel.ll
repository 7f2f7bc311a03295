; Title: An OpenCL image kernel on R600
; Command: lower
; Step: r600-opencl-image-type-lowering
; Look for: R600 cannot ask an image for its size, so the kernel gains the argument `%__size_image`, and the two calls become reads of it.

; kernel void last_pixel(read_only image2d_t image,
;                        global int *out) {
;   int width = get_image_width(image);
;   if (width > 0)
;     *out = width * get_image_height(image) - 1;
; }

target triple = "r600"

define amdgpu_kernel void @last_pixel(ptr addrspace(4) %image, ptr addrspace(1) %out) !kernel_arg_addr_space !0 !kernel_arg_access_qual !1 !kernel_arg_type !2 !kernel_arg_base_type !2 !kernel_arg_type_qual !3 {
entry:
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4) %image)
  %has_pixels = icmp sgt i32 %width, 0
  br i1 %has_pixels, label %write, label %done

write:
  %height = call i32 @_Z16get_image_height14ocl_image2d_ro(ptr addrspace(4) %image)
  %area = mul nsw i32 %width, %height
  %last = add nsw i32 %area, -1
  store i32 %last, ptr addrspace(1) %out, align 4
  br label %done

done:
  ret void
}

declare i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4))
declare i32 @_Z16get_image_height14ocl_image2d_ro(ptr addrspace(4))

!0 = !{i32 1, i32 1}
!1 = !{!"read_only", !"none"}
!2 = !{!"image2d_t", !"int*"}
!3 = !{!"", !""}
