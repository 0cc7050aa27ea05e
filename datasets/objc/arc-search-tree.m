// A binary search tree whose strong cursors change on every turn of a loop: retains and releases
// meet through phis and back edges.
__attribute__((objc_root_class))
@interface NSObject
+ (instancetype)new;
@end

@interface Node : NSObject {
@public
  Node *left, *right;
  id key, value;
}
@end

int compare(id first, id second);
void visit(id key, id value);

id tree_find(Node *root, id key) {
  Node *node = root;
  while (node) {
    int order = compare(key, node->key);
    if (order == 0) return node->value;
    node = order < 0 ? node->left : node->right;
  }
  return 0;
}

Node *tree_insert(Node *root, id key, id value) {
  Node *parent = 0;
  int order = 0;
  for (Node *node = root; node; node = order < 0 ? node->left : node->right) {
    order = compare(key, node->key);
    if (order == 0) {
      node->value = value;
      return root;
    }
    parent = node;
  }
  Node *leaf = [Node new];
  leaf->key = key;
  leaf->value = value;
  if (!parent) return leaf;
  if (order < 0)
    parent->left = leaf;
  else
    parent->right = leaf;
  return root;
}

Node *tree_rotate_left(Node *top) {
  Node *pivot = top->right;
  top->right = pivot->left;
  pivot->left = top;
  return pivot;
}

int tree_height(Node *node) {
  if (!node) return 0;
  int left = tree_height(node->left), right = tree_height(node->right);
  return 1 + (left > right ? left : right);
}

void tree_walk(Node *root) {
  for (Node *node = root; node; node = node->right) {
    tree_walk(node->left);
    visit(node->key, node->value);
  }
}
