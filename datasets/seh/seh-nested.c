// A driver's request handler: __finally inside __except inside __finally, with filters that read
// locals, a __leave, and a __try inside a handler.
#define ACCESS_VIOLATION 0xC0000005ul
#define IN_PAGE_ERROR 0xC0000006ul

enum { CONTINUE_SEARCH, EXECUTE_HANDLER };
enum { OK, NO_MEMORY = -1, BAD_BUFFER = -2, DEVICE_FAULT = -3, DEVICE_LOST = -4 };

struct request {
  void *user_buffer;
  unsigned size;
  int may_reset;
};

void lock_device(int device);
void unlock_device(int device, int abnormal);
void *allocate_pool(unsigned size);
void free_pool(void *block);
void copy_from_user(void *to, const void *from, unsigned size);
int submit(int device, void *block, unsigned size);
void reset_device(int device);
int log_fault(int device, unsigned long code);

int handle_request(int device, const struct request *request) {
  int status = OK;
  lock_device(device);
  __try {
    __try {
      void *block = allocate_pool(request->size);
      if (!block) {
        status = NO_MEMORY;
        __leave;
      }
      __try {
        __try {
          copy_from_user(block, request->user_buffer, request->size);
        } __except (_exception_code() == ACCESS_VIOLATION || _exception_code() == IN_PAGE_ERROR) {
          status = BAD_BUFFER;
        }
        if (status == OK) status = submit(device, block, request->size);
      } __finally {
        free_pool(block);
      }
    } __except (request->may_reset ? log_fault(device, _exception_code()) : CONTINUE_SEARCH) {
      __try {
        reset_device(device);
        status = DEVICE_FAULT;
      } __except (EXECUTE_HANDLER) {
        status = DEVICE_LOST;
      }
    }
  } __finally {
    unlock_device(device, _abnormal_termination());
  }
  return status;
}
